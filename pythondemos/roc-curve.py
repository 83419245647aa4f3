"""A ROC curve built by hand, its area as a count of pairs, and what it cannot see."""

# %% curve
# In scikit-learn's diabetes data, call a patient positive if the disease, measured a year later,
# is in the most advanced quarter. The score is simply the body mass index, so nothing is trained.
# Lower a threshold through all its values and record both rates.
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.metrics import precision_score, roc_auc_score, roc_curve

from headword import demo

X, progression = load_diabetes(return_X_y=True, scaled=False)
positive = progression > np.quantile(progression, 0.75)
age, bmi = X[:, 0], X[:, 2]


def rates(scores, thresholds):
    alarms = scores >= np.reshape(thresholds, (-1, 1))
    return alarms[:, ~positive].mean(axis=1), alarms[:, positive].mean(axis=1)


def curve(scores):
    return rates(scores, np.append(np.inf, np.unique(scores)[::-1]))


marked = {"strict": 30, "lenient": 25}
for name, threshold in marked.items():
    (fpr,), (tpr,) = rates(bmi, threshold)
    print(f"from an index of {threshold}: false positive rate {fpr:.2f}, recall {tpr:.2f}")
    demo.value(name, threshold)
    demo.value(f"{name}_fpr", fpr)
    demo.value(f"{name}_tpr", tpr)

demo.value("patients", positive.size)
demo.value("positives", positive.sum())
expected = roc_curve(positive, bmi, drop_intermediate=False)[:2]
demo.check("the curve agrees with scikit-learn", np.allclose(curve(bmi), expected))

fig, ax = plt.subplots(figsize=(4.6, 4.0))
ax.plot([0, 1], [0, 1], color="C6", linestyle="dotted", linewidth=1)
ax.fill_between(*curve(bmi), color="C0", alpha=0.08, linewidth=0)
ax.plot(*curve(bmi), color="C0")
ax.plot(*curve(age), color="C1", linestyle="dashed")
for threshold in marked.values():
    point = np.ravel(rates(bmi, threshold))
    ax.plot(*point, "o", color="C0", markersize=7)
    ax.text(*point + np.array([-0.02, 0.025]), threshold, color="C0", ha="right")
ax.text(0.03, 0.84, "body mass\nindex", color="C0", va="center")
ax.text(0.37, 0.67, "age", color="C1")
ax.text(0.52, 0.44, "guessing", color="C6")
ax.set(xlabel="false positive rate", xlim=(0, 1), aspect="equal")
ax.set(ylabel="true positive rate (recall)", ylim=(0, 1.02))
demo.figure("curves", fig)

# %% area
# Pair every positive patient with every negative one, and count the pairs in which the positive
# has the higher score. A tie counts half. The share equals the area under the curve.
areas = {}
for name, scores in [("bmi", bmi), ("age", age)]:
    gaps = np.subtract.outer(scores[positive], scores[~positive])
    areas[name] = np.mean(gaps > 0) + np.mean(gaps == 0) / 2
    print(f"{name}: {areas[name]:.3f} of {gaps.size} pairs are in the right order")
    demo.value(f"{name}_auc", areas[name])
    demo.check(
        f"for {name} this is the area", np.isclose(areas[name], roc_auc_score(positive, scores))
    )

demo.value("pairs", gaps.size)
demo.check("age is a little better than guessing", 0.5 < areas["age"] < 0.65 < areas["bmi"])

# %% blind
# Two changes that leave the curve as it is: take the logarithm of the scores, or repeat every
# negative patient many times. The second one ruins the precision.
copies = 20
rows = np.repeat(np.arange(positive.size), np.where(positive, 1, copies))
crowded = roc_curve(positive[rows], bmi[rows], drop_intermediate=False)[:2]
alarm = bmi >= marked["strict"]
before, after = precision_score(positive, alarm), precision_score(positive[rows], alarm[rows])
print(f"precision falls from {before:.2f} to {after:.2f}")

demo.value("copies", copies)
demo.value("precision", before)
demo.value("crowded_precision", after)
demo.check("only the order of the scores matters", np.allclose(curve(np.log(bmi)), curve(bmi)))
demo.check("copies of the negatives leave the curve alone", np.allclose(crowded, curve(bmi)))
demo.check("precision collapses", after < before / 5)
