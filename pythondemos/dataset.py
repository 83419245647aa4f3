"""The iris dataset seen whole, and what its stored order does to a careless split."""

# %% table
# The dataset is a matrix `X` with a row for each flower, and a vector `y` with each row's species.
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from headword import demo

iris = load_iris()
X, y = iris.data, iris.target
for row in (0, 1, 50, 51, 100, 101):
    print(f"row {row + 1:3}: {X[row]} {iris.target_names[y[row]]}")

demo.value("rows", X.shape[0])
demo.value("columns", X.shape[1])
demo.value("per_species", np.sum(y == 0))
demo.check("the species are equally frequent", np.ptp(np.bincount(y)) == 0)
demo.check("the rows are sorted by species", np.all(np.diff(y) >= 0))

# %% picture
# Draw every number in the table as a bar, with the flowers in their stored order.
position = np.arange(1, len(y) + 1)
fig, axes = plt.subplots(1, 5, sharey=True, figsize=(5.4, 3.9))
for ax, column, name in zip(axes[:4], X.T, iris.feature_names, strict=True):
    for species in range(3):
        edges = np.append(position[y == species] - 0.5, position[y == species][-1] + 0.5)
        ax.stairs(column[y == species], edges, orientation="horizontal", fill=True)
    ax.set(title=name.removesuffix(" (cm)").replace(" ", "\n"), xlabel="cm")
    ax.set(xlim=(0, 8), xticks=[0, 3, 6])
for species, name in enumerate(iris.target_names):
    axes[4].text(0, position[y == species].mean(), name, color=f"C{species}", style="italic")
axes[4].set_title("label", loc="left")
axes[4].axis("off")
axes[0].set(ylabel="row", ylim=(len(y) + 0.5, 0.5), yticks=[1, 50, 100, 150])
demo.figure("table", fig)

# %% order
# Train a linear classifier on the first two thirds of the rows and test it on the rest. Then do the
# same after shuffling the rows.
cut = 100
orders = {"stored": np.arange(len(y)), "shuffled": np.random.default_rng(0).permutation(len(y))}
accuracy = {}
for name, order in orders.items():
    train, test = order[:cut], order[cut:]
    accuracy[name] = LinearDiscriminantAnalysis().fit(X[train], y[train]).score(X[test], y[test])
    print(f"{name:>8}: {np.bincount(y[train], minlength=3)} to learn from, score {accuracy[name]}")
    demo.value(f"{name}_accuracy", accuracy[name])

demo.value("cut", cut)
demo.check("in stored order every test flower is misnamed", accuracy["stored"] == 0)
demo.check("after shuffling nearly all are named correctly", accuracy["shuffled"] > 0.9)

# %% twins
# Look for rows that agree in every feature and in the label.
table = np.column_stack([X, y])
twins = np.argwhere(np.triu((table[:, None] == table).all(axis=2), k=1)) + 1
print("identical rows:", *twins)
demo.value("twin_first", twins[0, 0])
demo.value("twin_second", twins[0, 1])
demo.check("exactly one row is repeated", len(twins) == 1)
