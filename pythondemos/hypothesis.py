"""Every hypothesis on a tiny feature space, and what is gained by allowing only a few of them."""

# %% all
# A made-up plant is grown at four levels of water and four of light, and either thrives (1) or does
# not (0). A hypothesis fills in the whole grid, so all of them can be listed, one to a row.
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np

from headword import demo

side = 4
cells = side**2
every = (np.arange(2**cells)[:, None] >> np.arange(cells) & 1).reshape(-1, side, side)
print(f"{cells} feature vectors allow {len(every):,} hypotheses")
demo.value("side", side)
demo.value("cells", cells)
demo.value("every", len(every))

# %% fit
# A few trials are the training set, each written as (water, light, label) with levels counted from
# zero. Keep the hypotheses that get them all right, and let these vote on the untried cells.
trials = [(1, 1, 1), (2, 2, 1), (0, 2, 0), (3, 1, 0), (2, 0, 0), (0, 0, 0)]
water, light, labels = np.transpose(trials)
untried = np.ones((side, side), dtype=bool)
untried[light, water] = False


def fitting(hypotheses):
    return hypotheses[np.all(hypotheses[:, light, water] == labels, axis=1)]


votes = fitting(every).mean(axis=0)
print(f"{len(fitting(every))} fit the trials; the share of them that predict 1:\n{votes[::-1]}")
demo.value("trials", len(trials))
demo.value("untried", untried.sum())
demo.value("every_fit", len(fitting(every)))
demo.check("the vote on every untried cell is a tie", np.all(votes[untried] == 0.5))

# %% rectangles
# Assume that the plant thrives within one range of water and one range of light. That leaves only
# the hypotheses whose ones form a rectangle.
levels = np.arange(side)
ranges = [(low <= levels) & (levels < high) for low, high in combinations(range(side + 1), 2)]
rectangles = np.array([np.outer(rows, columns) for rows in ranges for columns in ranges])
survivors = fitting(rectangles)
agreed = untried & np.all(survivors == survivors[0], axis=0)
print(
    f"{len(survivors)} of {len(rectangles)} rectangles fit, and agree on {agreed.sum()} new cells"
)

demo.value("rectangles", len(rectangles))
demo.value("rectangles_fit", len(survivors))
demo.value("agreed", agreed.sum())
demo.check("two rectangles fit", len(survivors) == 2)
demo.check("they agree on most untried cells", agreed.sum() > untried.sum() / 2)

# %% picture
# Draw the two rectangles beside one of the many other hypotheses that fit just as well.
other = fitting(every)[613]
demo.check("the third hypothesis is no rectangle", not (rectangles == other).all(axis=(1, 2)).any())
fig, axes = plt.subplots(1, 3, sharey=True, figsize=(5.4, 2.3))
titles = ["a rectangle", "another rectangle", "no rectangle"]
for ax, hypothesis, title in zip(axes, [*survivors, other], titles, strict=True):
    for (row, column), thrives in np.ndenumerate(hypothesis):
        tint = {"color": "C2", "alpha": 0.4} if thrives else {"color": "C6", "alpha": 0.08}
        ax.bar(column + 1, 0.92, width=0.92, bottom=row + 0.54, **tint)
    ax.plot(water[labels == 1] + 1, light[labels == 1] + 1, "o", color="C0", markersize=9)
    ax.plot(water[labels == 0] + 1, light[labels == 0] + 1, "X", color="C1", markersize=9)
    ax.set(title=title, xlabel="water", xticks=levels + 1, yticks=levels + 1, aspect="equal")
    ax.set(xlim=(0.5, side + 0.5), ylim=(0.5, side + 0.5))
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
axes[0].set(ylabel="light")
demo.figure("grids", fig)

# %% wrong
# One more trial can refute the whole assumption: suppose that the plant thrives in the corner with
# the least water and the most light.
print("rectangles left:", survivors[:, -1, 0].sum())
demo.check("no rectangle would fit", not survivors[:, -1, 0].any())
