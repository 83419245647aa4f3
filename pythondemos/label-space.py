"""Handwritten digits learned twice: with labels on the number line, and as unordered classes."""

# %% number
# Take the label of an image to be a real number. Fit a linear function of the pixels by least
# squares, with a small penalty on the weights, and round its output to the nearest digit.
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_digits
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from headword import demo

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=500, stratify=y, random_state=0)


def fitted(targets):
    return Ridge().fit(X_train, targets).predict(X_test)


def nearest_digit(outputs):
    return outputs.round().clip(0, 9)


outputs = fitted(y_train)
hit = nearest_digit(outputs) == y_test
print(f"labels as numbers: accuracy {hit.mean():.3f}")
demo.value("test_size", len(y_test))
demo.value("number_accuracy", hit.mean())
demo.check("most digits are misread", hit.mean() < 0.5)

# %% picture
# One column for each true digit, with an example image at its foot. Outputs inside a tinted box
# are rounded to the right digit.
x = y_test + np.random.default_rng(0).uniform(-0.27, 0.27, len(y_test))
fig, ax = plt.subplots(figsize=(5.4, 4.2))
for digit in range(10):
    low, high = (-2.5 if digit == 0 else digit - 0.5), (10.2 if digit == 9 else digit + 0.5)
    ax.bar(digit, high - low, bottom=low, width=0.8, color="C0", alpha=0.15)
    inset = ax.inset_axes((digit - 0.36, -4.4, 0.72, 1.6), transform=ax.transData)
    inset.imshow(X[y == digit][0].reshape(8, 8), cmap="gray_r")
    inset.axis("off")
ax.plot(x[hit], outputs[hit], "o", color="C0", markersize=2.8)
ax.plot(x[~hit], outputs[~hit], "x", color="C1", markersize=3, markeredgewidth=0.7)
ax.set(xlabel="true digit", ylabel="predicted number", xticks=range(10), yticks=range(10))
ax.set(xlim=(-0.6, 9.6), ylim=(-4.6, 10.2))
demo.figure("outputs", fig)

means = [outputs[y_test == digit].mean() for digit in range(10)]
print("mean output for each digit:", np.round(means, 1))
demo.check("on average a nine comes out far too low", means[9] < 7.5)

# %% classes
# Now code each label as a one-hot vector, fit its ten entries by the same method, and predict the
# class whose entry comes out largest.
one_hot = np.eye(10)
classes = fitted(one_hot[y_train]).argmax(axis=1)
accuracy = np.mean(classes == y_test)
print(f"labels as classes: accuracy {accuracy:.3f}")
demo.value("class_accuracy", accuracy)
demo.check("one-hot labels more than triple the accuracy", accuracy > 3 * hit.mean())

# %% rename
# Hand out the ten class numbers in a random order, and learn both ways again.
rng = np.random.default_rng(0)
renamed, unchanged = [], []
for _ in range(20):
    code = rng.permutation(10)
    renamed.append(np.mean(nearest_digit(fitted(code[y_train])) == code[y_test]))
    unchanged.append(np.array_equal(fitted(one_hot[code[y_train]]).argmax(axis=1), code[classes]))
print("accuracy with renumbered labels:", np.sort(renamed).round(2))

demo.value("renamings", len(renamed))
demo.value("lowest", min(renamed))
demo.value("highest", max(renamed))
demo.check("renumbering changes the accuracy of the numeric fit", np.ptp(renamed) > 0.05)
demo.check("it changes no prediction of the one-hot fit", all(unchanged))
