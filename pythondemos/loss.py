"""Three losses, one set of February temperatures, and three different best forecasts."""

# %% data
# The labels are the minimum temperatures of all February days in Vienna from 2018 to 2023. The task
# is as simple as a task can be: name one number as the forecast for every such day.
import _frost
import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import mean_absolute_error, mean_pinball_loss, mean_squared_error

from headword import demo

dates, temperatures = _frost.records()
y = temperatures[[day.month == 2 for day in dates.tolist()], 0]
print(f"{len(y)} days, with minima from {y.min()} to {y.max()} °C")
demo.value("days", len(y))

# %% losses
# Each loss is a function of the error $\hat{y} - y$, which is positive when the forecast is too
# warm. The gardener's loss charges more for that, since plants left uncovered may freeze.
penalty = 9
losses = {
    "squared": lambda error: error**2,
    "absolute": np.abs,
    "gardener": lambda error: np.where(error > 0, penalty * error, -error),
}
for name, loss in losses.items():
    print(f"{name:>8}: 2 °C too cold costs {loss(-2)}, 2 °C too warm costs {loss(2)}")
demo.value("penalty", penalty)

zero = np.zeros_like(y)
expected = [
    mean_squared_error(y, zero),
    mean_absolute_error(y, zero),
    mean_pinball_loss(y, zero, alpha=1 / (penalty + 1)) * (penalty + 1),
]
averages = [loss(zero - y).mean() for loss in losses.values()]
demo.check("the average losses agree with scikit-learn", np.allclose(averages, expected))

# %% best
# Try every forecast in steps of a hundredth of a degree, and keep the one with the smallest average
# loss. Theory says where the search must end: at the mean, the median and a quantile.
candidates = np.arange(-1500, 1501) / 100
errors = candidates[:, None] - y
best = {name: candidates[loss(errors).mean(axis=1).argmin()] for name, loss in losses.items()}
for name, forecast in best.items():
    print(f"{name:>8}: {forecast:+.2f} °C, too warm on {np.mean(forecast > y):.0%} of days")
    demo.value(f"best_{name}", forecast)

level = 1 / (penalty + 1)
quantile = np.quantile(y, level, method="inverted_cdf")
demo.value("level", level)
demo.check("squared error picks the mean", abs(best["squared"] - y.mean()) < 0.01)
demo.check("absolute error picks the median", np.isclose(best["absolute"], np.median(y)))
demo.check("the gardener's loss picks the quantile", np.isclose(best["gardener"], quantile))
demo.check("that forecast is too cold on most days", np.mean(best["gardener"] < y) > 0.5)

# %% picture
# Above, the three losses. Below, the temperatures and the forecast that each loss prefers.
fig, (top, bottom) = plt.subplots(2, figsize=(5.4, 4.6), gridspec_kw={"hspace": 0.08})
error = np.linspace(-4, 4, 161)
styles = [("C0", "solid"), ("C2", "dashed"), ("C1", "dashdot")]
bottom.hist(y, bins=np.arange(-13, 14), color="C6", alpha=0.25, rwidth=0.9)
for (name, loss), (colour, style) in zip(losses.items(), styles, strict=True):
    top.plot(error, loss(error), color=colour, linestyle=style)
    bottom.axvline(best[name], color=colour, linestyle=style)
top.text(3.05, 7.6, "squared", color="C0")
top.text(3.05, 1.7, "absolute", color="C2")
top.text(0.95, 9.5, "gardener’s", color="C1", ha="right")
top.set(xlabel="forecast minus observed (°C)", ylabel="loss", ylim=(0, 12), yticks=[0, 5, 10])
bottom.text(best["squared"] - 0.3, 25, "squared", color="C0", ha="right")
bottom.text(best["absolute"] + 0.3, 25, "absolute", color="C2")
bottom.text(best["gardener"] - 0.3, 25, "gardener’s", color="C1", ha="right")
bottom.set(xlabel="minimum temperature in February (°C)", ylabel="days", ylim=(0, 28))
demo.figure("forecasts", fig)

# %% outlier
# Spoil one record, as a logger does that writes -999 for a missing reading, and see how far the
# mean and the median move.
code = -999
spoiled = np.append(code, y[1:])
mean_shift, median_shift = y.mean() - spoiled.mean(), np.median(y) - np.median(spoiled)
print(f"the mean falls by {mean_shift:.2f} °C, the median by {median_shift:.2f} °C")

demo.value("code", code)
demo.value("spoiled_mean", spoiled.mean())
demo.value("spoiled_median", np.median(spoiled))
demo.check("the mean moves by degrees and the median stays", mean_shift > 2 and median_shift == 0)
