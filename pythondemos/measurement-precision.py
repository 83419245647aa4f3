"""The scatter of repeated weighings, and how much of the error averaging can remove."""

# %% repeat
# A simulated scale weighs a mass of 50 g again and again. It reads too high by a fixed amount, adds
# random noise, and shows three decimals.
import matplotlib.pyplot as plt
import numpy as np

from headword import demo

rng = np.random.default_rng(1)
mass, bias, noise = 50, 0.03, 0.08


def weigh(shape):
    return np.round(mass + bias + rng.normal(scale=noise, size=shape), 3)


readings = weigh(6)
mean = readings.mean()
spread = np.sqrt(np.sum((readings - mean) ** 2) / (readings.size - 1))
print(f"readings {readings}: mean {mean:.3f} g, standard deviation {spread:.3f} g")

demo.value("mass", mass)
demo.value("bias", bias)
demo.value("noise", noise)
demo.value("count", readings.size)
demo.value("readings", ", ".join(f"{reading:.3f}" for reading in readings))
demo.value("mean", mean)
demo.value("spread", spread)
demo.check("the formula agrees with NumPy", np.isclose(spread, readings.std(ddof=1)))
demo.check("the scatter swamps the last digit shown", spread > 0.01)

# %% averaging
# Repeat a long series of weighings many times, and follow the running mean of each series. The
# means draw together like $1 / \sqrt{n}$, but around the wrong value.
n = np.arange(1, 401)
means = weigh((1000, n.size)).cumsum(axis=1) / n
scatter = means.std(axis=0, ddof=1)
for count in [1, 4, 100, 400]:
    error = means[:, count - 1].mean() - mass
    print(f"mean of {count:>3}: scatter {scatter[count - 1]:.4f} g, average error {error:.3f} g")

demo.value("longest", n[-1])
demo.value("final_scatter", noise / np.sqrt(n[-1]))
demo.check(
    "the scatter follows the square-root law", np.allclose(scatter, noise / np.sqrt(n), rtol=0.1)
)
demo.check("every long series ends too high", np.all(means[:, -1] > mass))
demo.check("on average by the bias", abs(means[:, -1].mean() - mass - bias) < 0.001)

band = 2 * noise / np.sqrt(n)
fig, ax = plt.subplots()
ax.fill_between(n, mass + bias - band, mass + bias + band, color="C0", alpha=0.12, linewidth=0)
ax.plot(n, means[:8].T, color="C0", linewidth=0.9, alpha=0.8)
ax.axhline(mass, color="C1", linestyle="dashed")
ax.text(n[-1], mass - 0.02, "true mass", color="C1", ha="right")
ax.text(n[-1], mass + bias + 0.028, "running means", color="C0", ha="right")
ax.set(xscale="log", xlabel="number $n$ of readings averaged", xlim=(1, n[-1]), ylabel="mass (g)")
ax.set_xticks([1, 4, 10, 40, 100, 400], [1, 4, 10, 40, 100, 400])
ax.minorticks_off()
demo.figure("funnel", fig)

# %% coarse
# Show the same readings in whole grams, and the scatter vanishes from sight.
coarse = readings.round()
print("in whole grams:", coarse)
demo.check("the rounded readings agree exactly", np.all(coarse == mass))
