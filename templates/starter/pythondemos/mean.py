"""One long wait moves the mean, and leaves the median where it is."""

import matplotlib.pyplot as plt
import numpy as np

from headword import demo

# %% mean
# Made-up waiting times, in minutes.
waits = np.array([2, 3, 4, 5, 6, 7, 22])
print("mean:", waits.mean())
demo.value("count", len(waits))
demo.value("mean", waits.mean())

# %% median
# The middle value takes no notice of how long the longest wait is.
median = np.median(waits)
demo.value("median", median)
demo.check("the mean is above the median", waits.mean() > median)
demo.check("a longer longest wait keeps the median", np.median([*waits[:-1], 60]) == median)

# %% figure
fig, ax = plt.subplots(figsize=(5.4, 1.6))
ax.plot(waits, np.zeros(len(waits)), "o")
ax.axvline(waits.mean(), color="C1", label="mean")
ax.axvline(median, color="C2", linestyle="--", label="median")
ax.set(xlabel="waiting time (minutes)", yticks=[])
ax.legend(loc="upper center")
demo.figure("waits", fig)
