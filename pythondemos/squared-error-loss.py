"""Squared errors drawn as squares, and why the predictions that minimize them are cautious."""

# %% fit
# The diabetes data: ten measurements of each patient, and as the label a measure of how far the
# disease had progressed a year later. Fit a linear model by least squares, and test it on the rest.
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Rectangle
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

from headword import demo

X, y = load_diabetes(return_X_y=True)
split = 300
model = LinearRegression().fit(X[:split], y[:split])
observed, predicted = y[split:], model.predict(X[split:])
errors = observed - predicted
losses = errors**2
mse, mae = losses.mean(), np.abs(errors).mean()
print(f"MSE {mse:.0f}, its root {np.sqrt(mse):.1f}, mean absolute error {mae:.1f}")

demo.value("features", X.shape[1])
demo.value("train_size", split)
demo.value("test_size", len(observed))
demo.value("mse", mse)
demo.value("rmse", np.sqrt(mse))
demo.value("mae", mae)
demo.check(
    "the MSE agrees with scikit-learn", np.isclose(mse, mean_squared_error(observed, predicted))
)
demo.check("its root exceeds the mean absolute error", np.sqrt(mse) > mae)

# %% squares
# Draw the loss of a few patients as a square whose side is the error. Then see how much of the
# total comes from the tenth of all test patients with the largest errors.
chosen = [58, 135, 59, 76]  # picked so that their squares do not overlap
backing = {"facecolor": "#f9e7d9", "edgecolor": "none", "pad": 0}
fig, ax = plt.subplots(figsize=(4.8, 4.5))
ax.plot(predicted, observed, "o", color="C0", alpha=0.4, markersize=3.5, mew=0, zorder=1)
ax.axline((0, 0), slope=1, color="C6", linestyle="dashed", linewidth=1)
for guess, error in zip(predicted[chosen], errors[chosen], strict=True):
    ax.add_patch(Rectangle((guess, guess), -error, error, fc=("C1", 0.15), ec="C1"))
    ax.plot([guess, guess], [guess, guess + error], color="C1", marker="o", markevery=[1])
    centre = (guess - error / 2, guess + error / 2)
    ax.text(*centre, f"{error**2:,.0f}", color="C1", ha="center", va="center", bbox=backing)
ax.text(283, 300, "no error", color="C6", rotation=45)
ax.set(xlabel="predicted progression", ylabel="observed progression", aspect="equal")
ax.set(xlim=(0, 350), ylim=(0, 350))
demo.figure("squares", fig)

worst = np.sort(losses)[-(len(losses) // 10) :]
print(f"the {worst.size} largest errors make {worst.sum() / losses.sum():.0%} of the total")
demo.value("drawn", len(chosen))
demo.value("worst", worst.size)
demo.value("worst_share", worst.sum() / losses.sum())
demo.check("a tenth of the patients make over a third of the loss", worst.sum() > losses.sum() / 3)

# %% mean
# For a constant prediction, the MSE splits into the variance of the labels and the squared distance
# from their mean.
constants = np.arange(0, 351, 50)
direct = np.mean((y - constants[:, None]) ** 2, axis=1)
print("MSE of the constants", constants, "is", direct.round())
demo.check("the two parts add up", np.allclose(direct, y.var() + (constants - y.mean()) ** 2))

# %% spread
# The predictions vary less than the labels. Stretch them about their mean until they vary as much
# as the training labels do, and see what that costs on the test patients.
stretch = y[:split].std() / model.predict(X[:split]).std()
stretched = y[:split].mean() + stretch * (predicted - y[:split].mean())
stretched_mse = mean_squared_error(observed, stretched)
print(f"standard deviations: labels {observed.std():.0f}, predictions {predicted.std():.0f}")
print(f"stretching by {stretch:.2f} raises the MSE to {stretched_mse:.0f}")

demo.value("label_spread", observed.std())
demo.value("prediction_spread", predicted.std())
demo.value("stretched_mse", stretched_mse)
demo.check("the predictions vary less than the labels", predicted.std() < 0.8 * observed.std())
demo.check("stretching them raises the MSE", stretched_mse > mse)
