"""A linear classifier as a weighted vote of pixels, and a pattern that no such vote can learn."""

# %% learn
# Tell handwritten threes ($-1$) from eights ($+1$). An image has $8 \times 8$ pixels, and each
# pixel's amount of ink, scaled to lie between $0$ and $1$, is one feature.
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from headword import demo

pixels, digits = load_digits(return_X_y=True)
wanted = np.isin(digits, [3, 8])
X, y = pixels[wanted] / 16, np.where(digits[wanted] == 8, 1, -1)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.4, random_state=0)
model = LogisticRegression(tol=1e-10, max_iter=1000).fit(X_train, y_train)
w, b = model.coef_[0], model.intercept_[0]
predicted = np.where(X_test @ w + b > 0, 1, -1)
print(f"{np.sum(predicted == y_test)} of {len(y_test)} test images are read correctly")

demo.value("features", w.size)
demo.value("train_size", len(y_train))
demo.value("test_size", len(y_test))
demo.value("correct", np.sum(predicted == y_test))
demo.check("the sign of the sum is the prediction", np.all(predicted == model.predict(X_test)))

# %% votes
# Take the first test image of each digit and multiply it by the weights, pixel by pixel. The
# products and the offset add up to the score.
ink = LinearSegmentedColormap.from_list("ink", ["white", "C6"])
votes = LinearSegmentedColormap.from_list("votes", ["C0", "white", "C1"])
limit = np.abs(w).max()
fig, axes = plt.subplots(2, 3, figsize=(5.4, 3.9))
for row, (name, label) in zip(axes, [("three", -1), ("eight", 1)], strict=True):
    image = X_test[y_test == label][0]
    print(f"{name}: the votes add up to {image @ w:+.2f}, and the offset is {b:+.2f}")
    demo.value(f"{name}_score", image @ w + b)
    demo.check(f"the {name} is read correctly", label * (image @ w + b) > 0)
    row[0].imshow(image.reshape(8, 8), cmap=ink, vmin=0, vmax=1)
    for ax, values in zip(row[1:], [w, image * w], strict=True):
        ax.imshow(values.reshape(8, 8), cmap=votes, vmin=-limit, vmax=limit)
        for k in np.flatnonzero(np.abs(values) > limit / 4):
            ax.text(k % 8, k // 8, "+" if values[k] > 0 else "−", ha="center", va="center")
    for ax, sign in zip(row[1:], "×=", strict=True):
        ax.set_ylabel(sign, rotation=0, size=16, va="center", labelpad=10)
    row[2].set_xlabel(f"score ${image @ w + b:+.1f}$: {name}")
for ax, title in zip(axes[0], ["image", "weights", "votes"], strict=True):
    ax.set_title(title)
for ax in axes.flat:
    ax.set(xticks=[], yticks=[])
    ax.spines[:].set_visible(True)
demo.figure("votes", fig)

demo.value("offset", b)
row, column = divmod(w.argmax(), 8)
demo.check("the strongest vote for an eight is on the lower left", row >= 4 and column < 4)

# %% shift
# Move every test image one pixel to the right. A reader would hardly notice.
moved = np.pad(X_test.reshape(-1, 8, 8), [(0, 0), (0, 0), (1, 0)])[:, :, :8].reshape(-1, 64)
moved_correct = np.sum(model.predict(moved) == y_test)
print(f"after the shift, {moved_correct} are read correctly")
demo.value("moved_correct", moved_correct)
demo.check("the shift costs many images", moved_correct < 0.85 * np.sum(predicted == y_test))

# %% xor
# Four points, labelled $+1$ where the two features differ. Try many random linear classifiers on
# them, and then one that has the product $x_1 x_2$ as a third feature.
corners = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
labels = np.array([-1, 1, 1, -1])
trials = np.random.default_rng(0).normal(size=(3, 10_000))
hits = np.sum(labels[:, None] * (corners @ trials[:2] + trials[2]) > 0, axis=0)
x1, x2 = corners.T
scores = 2 * x1 + 2 * x2 - 4 * x1 * x2 - 1
print(f"the best line gets {hits.max()} of 4 right; with the product the scores are {scores}")
demo.check("the best of these lines gets three points right", hits.max() == 3)
demo.check("the score with the product gets all four", np.all(labels * scores > 0))
