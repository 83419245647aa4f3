"""Polynomials fitted to a noisy curve: the training error keeps falling while the risk turns up."""

# %% data
# Synthetic data, so that the truth is known: a smooth bump plus Gaussian noise, observed at evenly
# spaced positions. The risk of a fit is its mean squared distance from the bump plus the variance
# of the noise, with new positions anywhere in the interval. The seed was chosen for clarity.
import matplotlib.pyplot as plt
import numpy as np
from numpy.polynomial.legendre import legvander

from headword import demo

rng = np.random.default_rng(2)
size, noise = 12, 0.2
grid = np.linspace(-1, 1, 401)


def truth(x):
    return np.exp(-3 * (x - 0.2) ** 2) + 0.3 * x


def draw(count):
    x = np.linspace(-1, 1, count)
    return x, truth(x) + rng.normal(scale=noise, size=count)


x, y = draw(size)
print("labels:", y.round(2))
demo.value("size", size)
demo.value("noise", noise)
demo.value("floor", noise**2)


# %% degrees
# Fit polynomials of every degree by least squares. They are written as sums of Legendre
# polynomials, which keeps the arithmetic accurate. The penalty is needed only later.
def fit(x, y, degree, penalty=0.0):
    A = legvander(x, degree)
    weights = np.linalg.solve(A.T @ A + penalty * np.diag(np.arange(degree + 1) ** 2), A.T @ y)
    curve = legvander(grid, degree) @ weights
    return curve, np.mean((A @ weights - y) ** 2), np.mean((curve - truth(grid)) ** 2) + noise**2


curves, training, risk = zip(*(fit(x, y, degree) for degree in range(size)), strict=True)
for degree in range(size):
    print(f"degree {degree:2}: training error {training[degree]:.4f}, risk {risk[degree]:.4f}")

shown = {"stiff": 1, "best": np.argmin(risk), "wild": size - 1}
for name, degree in shown.items():
    demo.value(f"{name}_degree", degree)
    demo.value(f"{name}_training", training[degree])
    demo.value(f"{name}_risk", risk[degree])
demo.check("the training error falls with every degree", np.all(np.diff(training) < 0))
demo.check("the highest degree passes through every point", training[-1] < 1e-12)
demo.check("it does worse than the straight line", risk[-1] > risk[1])
demo.check("both extremes have a far higher risk", min(risk[1], risk[-1]) > 1.5 * min(risk))

# %% picture
# Above, three of the fits against the true curve. Below, both errors for every degree.
fig, axes = plt.subplot_mosaic([list(shown), ["errors"] * 3], figsize=(5.4, 4.6))
for name, degree in shown.items():
    axes[name].plot(grid, truth(grid), color="C6", linestyle="dotted", linewidth=1.2)
    axes[name].plot(grid, curves[degree], color="C2")
    axes[name].plot(x, y, "o", color="C0", markersize=3.5)
    axes[name].set(title=f"degree {degree}", xticks=[], yticks=[], xlabel="$x$")
    axes[name].set_ylim(-1.1, 1.5)
axes["stiff"].set(ylabel="$y$")
ax = axes["errors"]
ax.axhline(noise**2, color="C6", linestyle="dotted", linewidth=1.2)
ax.plot(training, "o--", color="C0")
ax.plot(risk, "s-", color="C1")
ax.text(0, noise**2 - 0.042, "noise", color="C6")
ax.text(7, -0.04, "training error", color="C0")
ax.text(9.3, risk[10], "risk", color="C1", ha="center")
ax.set(xlabel="degree of the polynomial", ylabel="mean squared error", xticks=range(size))
ax.set_ylim(bottom=-0.06)
demo.figure("degrees", fig)

# %% cures
# Keep the highest degree, and either supply more data or penalize the weights, the more heavily the
# more their Legendre polynomials wiggle.
more = 10 * size
_, _, more_risk = fit(*draw(more), size - 1)
_, penalized_training, penalized_risk = fit(x, y, size - 1, penalty=0.03)
print(f"risk {more_risk:.3f} with {more} points, {penalized_risk:.3f} with a penalty")

demo.value("more", more)
demo.value("more_risk", more_risk)
demo.value("penalized_risk", penalized_risk)
demo.check("each cure at least halves the risk", max(more_risk, penalized_risk) < risk[-1] / 2)
demo.check("the penalty raises the training error", penalized_training > training[-1] + 1e-3)
