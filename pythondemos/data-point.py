"""Cutting a weather record into data points, and why neighbouring points are not independent."""

# %% cut
# The record has one row a day. A data point takes its features from one day and its label from the
# next, so a day whose successor is missing yields no data point.
import _frost
import matplotlib.pyplot as plt
import numpy as np

from headword import demo

dates, temperatures = _frost.records()
points = _frost.pairs()
print(f"{len(dates)} recorded days give {len(points.dates)} data points")
print("days without a label:", *np.setdiff1d(dates, points.dates))

gaps = np.sum(np.diff(dates) > np.timedelta64(1, "D"))
demo.value("days", len(dates))
demo.value("points", len(points.dates))
demo.value("gaps", gaps)
demo.check("each gap and the last day cost one point", len(dates) - len(points.dates) == gaps + 1)

# %% one
# Look at a single data point, in a week that was picked because it has a gap.
week = (dates >= np.datetime64("2019-10-06")) & (dates <= np.datetime64("2019-10-13"))
example = _frost.pairs("2019-10-07", "2019-10-08")
(tmin, tmax), label = example.features[0], example.next_tmin[0]
print(f"{example.dates[0]}: features ({tmin}, {tmax}), label {label}")

demo.value("tmin", tmin)
demo.value("tmax", tmax)
demo.value("label", label)
demo.check("its label is a feature of the next data point", label == example.features[1, 0])
demo.check("11 October is missing", np.datetime64("2019-10-11") not in dates)

days = np.array([day.day for day in dates[week].tolist()])
low, high = temperatures[week].T
fig, ax = plt.subplots()
ax.vlines(days, low, high, color="C6", alpha=0.18, linewidth=7)
ax.plot(days, low, "v", days, high, "^", color="C6", alpha=0.6)
ax.plot(7, tmin, "v", 7, tmax, "^", color="C0", markersize=10)
ax.plot(8, label, "v", color="C1", markersize=10)
ax.plot(8, label, "o", color="C1", markersize=18, fillstyle="none")
ax.text(7, tmax + 1, f"$x_2 = {tmax}$", color="C0", ha="center")
ax.text(7, tmin - 2, f"$x_1 = {tmin}$", color="C0", ha="center")
ax.text(8.25, label - 1.7, f"$y = {label}$", color="C1")
ax.text(11, 13, "no record", color="C6", ha="center", va="center", rotation=90)
ax.text(13.2, high[-1], "max", color="C6", va="center")
ax.text(13.2, low[-1], "min", color="C6", va="center")
ax.set(xlabel="day of October 2019", ylabel="temperature (°C)", xticks=range(6, 14))
ax.set(xlim=(5.5, 14), ylim=(0, 21), yticks=range(0, 21, 5))
demo.figure("week", fig)

# %% neighbours
# If data points were independent, the label of one would say nothing about that of the next. Count
# frost after frost, in the winter months only, so that summer does not make the contrast for us.
winter = np.isin(points.months, [12, 1, 2])
frost_today = points.features[:, 0] < 0
after_frost = points.frost[winter & frost_today].mean()
after_mild = points.frost[winter & ~frost_today].mean()
print(f"frost follows {after_frost:.0%} of frost days and {after_mild:.0%} of other winter days")

demo.value("after_frost", after_frost)
demo.value("after_mild", after_mild)
demo.check("frost is over twice as likely after frost", after_frost > 2 * after_mild)
