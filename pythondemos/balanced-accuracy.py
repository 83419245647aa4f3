"""Accuracy and balanced accuracy as two ways to average the same recalls."""

# %% data
# Sort Vienna's days into three classes by their maximum temperature: an ice day stays below 0 °C,
# a hot day reaches 30 °C, and the rest are ordinary. The task is to predict tomorrow's class from
# today's minimum and maximum. Four years serve for training and two for testing.
import _frost
import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, balanced_accuracy_score, recall_score

from headword import demo

names, limits = ["ice", "ordinary", "hot"], [0, 30]
train, test = _frost.pairs(last="2021-12-31"), _frost.pairs(first="2022-01-01")
y_train, y = (np.digitize(days.next_tmax, limits) for days in (train, test))
sizes = np.bincount(y)
for name, size in zip(names, sizes, strict=True):
    print(f"{size:>3} {name} days in the test set")
    demo.value(f"{name}_days", size)
demo.value("hot_limit", limits[1])


# %% average
# Take the recall of each class. Weighted by class size, their mean is the accuracy; unweighted, it
# is the balanced accuracy.
def predict(class_weight):
    model = LogisticRegression(class_weight=class_weight, solver="newton-cholesky", tol=1e-10)
    return model.fit(train.features, y_train).predict(test.features)


predicted = predict(class_weight=None)
recalls = recall_score(y, predicted, average=None)
accuracy, balanced = np.average(recalls, weights=sizes), recalls.mean()
print(f"recalls {recalls.round(2)}: accuracy {accuracy:.2f}, balanced accuracy {balanced:.2f}")

for name, recall in zip(names, recalls, strict=True):
    demo.value(f"{name}_recall", recall)
demo.value("accuracy", accuracy)
demo.value("balanced", balanced)
demo.check("the weighted mean is the accuracy", np.isclose(accuracy, accuracy_score(y, predicted)))
demo.check(
    "the plain mean is balanced", np.isclose(balanced, balanced_accuracy_score(y, predicted))
)
demo.check("no ice day is recognized", recalls[0] == 0)
demo.check("the rare classes pull it far down", balanced < accuracy - 0.2)

fig, axes = plt.subplots(1, 2, figsize=(5.4, 3.0), sharey=True, gridspec_kw={"wspace": 0.08})
panels = [("accuracy", sizes / sizes.sum()), ("balanced accuracy", np.full(3, 1 / 3))]
for ax, (title, widths) in zip(axes, panels, strict=True):
    centres, mean = np.cumsum(widths) - widths / 2, widths @ recalls
    ax.bar(centres, 1, widths, color=["C0", "C2", "C1"], alpha=0.08)
    ax.bar(centres, recalls, widths, color=["C0", "C2", "C1"], alpha=0.55)
    ax.axhline(mean, color="C6", linestyle="dashed", linewidth=1.3)
    ax.set(title=f"{title} {mean:.2f}", xlim=(0, 1), ylim=(0, 1))
    ax.set_xticks(centres, names)
axes[0].set_ylabel("recall")
demo.figure("areas", fig)

# %% rivals
# Two more forecasts: the same model trained with equal total weight on each class, and a baseline
# that calls every day ordinary.
rivals = {"weighted": predict(class_weight="balanced"), "constant": np.ones_like(y)}
scores = {}
for name, guess in rivals.items():
    scores[name] = accuracy_score(y, guess), balanced_accuracy_score(y, guess)
    print(f"{name}: accuracy {scores[name][0]:.2f}, balanced accuracy {scores[name][1]:.2f}")
    demo.value(f"{name}_accuracy", scores[name][0])
    demo.value(f"{name}_balanced", scores[name][1])

ice_alarms = rivals["weighted"] == 0
demo.value("ice_alarms", ice_alarms.sum())
demo.value("ice_hits", np.sum(y[ice_alarms] == 0))
demo.check("a constant forecast scores one third", np.isclose(scores["constant"][1], 1 / 3))
demo.check(
    "the weighted model is last in accuracy",
    scores["weighted"][0] < scores["constant"][0] < accuracy,
)
demo.check("it is first in balanced accuracy", scores["weighted"][1] > balanced > 1 / 3)
demo.check("most of its ice warnings are false", np.mean(y[ice_alarms] == 0) < 0.5)

# %% leverage
# Correct the forecast of a single missed ice day, and see how far each measure moves.
mended = predicted.copy()
mended[np.flatnonzero((y == 0) & (predicted != 0))[0]] = 0
gains = accuracy_score(y, mended) - accuracy, balanced_accuracy_score(y, mended) - balanced
print(f"one more ice day: accuracy +{gains[0]:.4f}, balanced accuracy +{gains[1]:.4f}")

demo.value("accuracy_step", gains[0])
demo.value("balanced_step", gains[1])
demo.check("the step is 1 / (classes × class size)", np.isclose(gains[1], 1 / (3 * sizes[0])))
