"""Learning curves for a temperature forecast: more days help only if they are the right days."""

# %% method
# Forecast tomorrow's minimum in Vienna from today's minimum and maximum: find the most similar days
# in the training set and average what followed them. The last two years are kept for testing.
import _frost
import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import mean_absolute_error
from sklearn.neighbors import KNeighborsRegressor

from headword import demo

past, future = _frost.pairs(last="2021-12-30"), _frost.pairs(first="2022-01-01")
neighbours = 5
# In whole tenths of a degree, equally distant days tie exactly, however the processor rounds.
X_past, X_future = np.rint(10 * past.features), np.rint(10 * future.features)


def forecast(rows):
    model = KNeighborsRegressor(neighbours).fit(X_past[rows], past.next_tmin[rows])
    return model.predict(X_future)


print(f"{len(past.dates)} days to draw training sets from, {len(future.dates)} to test on")
demo.value("neighbours", neighbours)
demo.value("test_size", len(future.dates))

# %% curves
# Draw training sets of growing size, either from the whole year or from June to August only. Each
# point of a curve is the mean absolute error on the test days, averaged over several draws.
rng = np.random.default_rng(0)
sizes, draws = [10, 20, 40, 80, 160, 320], 15
pools = {"year": np.arange(len(past.dates)), "summer": np.flatnonzero(abs(past.months - 7) <= 1)}
curves = {}
for name, pool in pools.items():
    samples = [rng.choice(pool, size, replace=False) for size in sizes for _ in range(draws)]
    errors = [mean_absolute_error(future.next_tmin, forecast(rows)) for rows in samples]
    curves[name] = np.reshape(errors, (len(sizes), draws)).mean(axis=1)
    print(f"{name:>6}:", curves[name].round(1), "°C")
    demo.value(f"{name}_small", curves[name][0])
    demo.value(f"{name}_large", curves[name][-1])

gains = -np.diff(curves["year"])
demo.value("small", sizes[0])
demo.value("large", sizes[-1])
demo.value("draws", draws)
demo.check("two doublings bring nearly all the gain", gains[:2].sum() > 0.8 * gains.sum())
demo.check("few days of all seasons beat many of summer", curves["year"][0] < curves["summer"][-1])

fig, ax = plt.subplots()
ax.plot(sizes, curves["year"], "o-", color="C0")
ax.plot(sizes, curves["summer"], "s--", color="C1")
ax.text(sizes[-1], curves["year"][-1] + 0.5, "days from the whole year", color="C0", ha="right")
ax.text(sizes[-1], curves["summer"][-1] + 0.5, "summer days only", color="C1", ha="right")
ax.set(xscale="log", xlabel="days in the training set", ylabel="test error (°C)", ylim=(0, 9))
ax.set_xticks(sizes, map(str, sizes))
ax.minorticks_off()
demo.figure("curves", fig)

# %% coverage
# An average of training labels cannot lie below the smallest of them. Give the method every summer
# day there is, and compare its coldest forecast with the coldest night that came.
coldest = forecast(pools["summer"]).min()
print(f"coldest forecast {coldest:.1f} °C, coldest night {future.next_tmin.min()} °C")
demo.value("coldest_label", past.next_tmin[pools["summer"]].min())
demo.value("coldest_night", future.next_tmin.min())
demo.check("trained on summers, it never forecasts frost", coldest > 0 > future.next_tmin.min())

# %% blind
# Score the same model on the summer days of the test years alone, and nothing seems amiss.
in_summer = abs(future.months - 7) <= 1
at_home = mean_absolute_error(future.next_tmin[in_summer], forecast(pools["summer"])[in_summer])
print(f"error on summer days {at_home:.1f} °C")
demo.value("at_home", at_home)
demo.check("a summer test hides the fault", at_home < curves["summer"][-1] / 3)
