"""A fraud detector with 99.9% accuracy that misses most fraud, and two ways to mend it."""

# %% data
# Synthetic card payments with one feature, a measure of how unusual each is. It is Gaussian in both
# classes and higher on average for fraud. One payment in a thousand is fraudulent.
import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix

from headword import demo

rng = np.random.default_rng(0)
fraud = np.arange(100_000) < 100
train, test = rng.normal(loc=2.8 * fraud, size=(2, fraud.size))[..., np.newaxis]
print(f"{fraud.sum()} frauds among {fraud.size} payments, in the training set and in the test set")

demo.value("payments", fraud.size)
demo.value("frauds", fraud.sum())


# %% rules
# Train logistic regression and compare three rules on the test set: never raise an alarm, raise it
# above a probability of one half, or raise it wherever a miss is expected to cost more than a false
# alarm. Costs are counted in false alarms.
def learn(class_weight):
    model = LogisticRegression(class_weight=class_weight, solver="newton-cholesky", tol=1e-10)
    return model.fit(train, fraud)


model = learn(class_weight=None)
probability = model.predict_proba(test)[:, 1]
miss_cost = 50
thresholds = {"never": 1, "default": 0.5, "costed": 1 / (1 + miss_cost)}

results = {}
for name, threshold in thresholds.items():
    tn, fp, fn, tp = confusion_matrix(fraud, probability > threshold).ravel()
    accuracy, cost = (tp + tn) / fraud.size, fp + miss_cost * fn
    print(f"{name:>7}: accuracy {accuracy:.2%}, {tp} caught, {fp} false alarms, cost {cost}")
    results[name] = {"accuracy": accuracy, "tp": tp, "fn": fn, "fp": fp, "cost": cost}
    for measure, number in results[name].items():
        demo.value(f"{name}_{measure}", number)

never, default, costed = results.values()
demo.value("miss_cost", miss_cost)
demo.value("threshold", thresholds["costed"])
demo.check("the default rule has 99.9% accuracy", round(default["accuracy"], 3) == 0.999)
demo.check("so has the rule that never acts", round(never["accuracy"], 3) == 0.999)
demo.check("the default rule misses most fraud", default["fn"] > 2 * default["tp"])
demo.check("the low threshold catches most fraud", costed["tp"] > costed["fn"])
demo.check("the low threshold costs least", costed["cost"] < default["cost"] < never["cost"])
demo.check("it is the least accurate", costed["accuracy"] < never["accuracy"] < default["accuracy"])

# %% picture
# Count both classes along the feature. On a linear axis the frauds would be invisible.
edges = np.arange(-5, 6.1, 0.5)
fig, ax = plt.subplots()
for group, colour in [(~fraud, "C0"), (fraud, "C1")]:
    ax.hist(test[group, 0], edges, histtype="stepfilled", color=colour, alpha=0.18, log=True)
    ax.hist(test[group, 0], edges, histtype="step", color=colour, linewidth=1.5)
for name, label, style, side in [
    ("costed", "by cost ", "-", "right"),
    ("default", " default", "--", "left"),
]:
    odds = thresholds[name] / (1 - thresholds[name])
    boundary = (np.log(odds) - model.intercept_[0]) / model.coef_[0, 0]
    ax.axvline(boundary, color="C6", linestyle=style, linewidth=1.1)
    ax.text(boundary, 3e4, label, color="C6", ha=side)
ax.text(0, 400, "honest", color="C0", ha="center")
ax.text(4.7, 8, "fraud", color="C1")
ax.set(xlabel="how unusual the payment is", ylabel="payments (log scale)", ylim=(0.6, 7e4))
ax.yaxis.set_major_formatter("{x:,.0f}")
ax.minorticks_off()
demo.figure("overlap", fig)

# %% weights
# Train again with equal total weight on both classes. If a model's probabilities can be trusted,
# they add up to about the number of frauds.
weighted = learn(class_weight="balanced").predict_proba(test)[:, 1]
alarm = weighted > 0.5
weighted_cost = np.sum(alarm & ~fraud) + miss_cost * np.sum(~alarm & fraud)
print(f"frauds expected: {probability.sum():.0f} without weights, {weighted.sum():.0f} with them")

demo.value("weighted_tp", np.sum(alarm & fraud))
demo.value("weighted_fp", np.sum(alarm & ~fraud))
demo.value("weighted_cost", weighted_cost)
demo.value("expected", probability.sum())
demo.value("weighted_expected", weighted.sum())
demo.check(
    "the order of the payments is unchanged",
    np.all(np.diff(weighted[probability.argsort()]) > -1e-12),
)
agreement = np.mean(alarm == (probability > fraud.mean()))
demo.check("equal weights act like a threshold at the prevalence", agreement > 0.98)
demo.check("equal weights cost more than doing nothing", weighted_cost > never["cost"])
demo.check(
    "the plain probabilities are about right", abs(probability.sum() / fraud.sum() - 1) < 0.2
)
demo.check("the weighted ones are far too high", weighted.sum() > 50 * fraud.sum())
