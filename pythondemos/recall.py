"""The recall of a frost warning for Vienna, and the kind of frost that it keeps missing."""

# %% warning
# Logistic regression learns from four years to predict tomorrow's frost from today's minimum and
# maximum temperature. It is rated on the two years that follow.
import _frost
import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import recall_score

from headword import demo

train, test = _frost.pairs(last="2021-12-31"), _frost.pairs(first="2022-01-01")
model = LogisticRegression(solver="newton-cholesky", tol=1e-10).fit(train.features, train.frost)
probability = model.predict_proba(test.features)[:, 1]
frost, warned = test.frost == 1, probability > 0.5

recall = warned[frost].mean()
print(f"{warned[frost].sum()} of {frost.sum()} frosts were announced: recall {recall:.2f}")

demo.value("frosts", frost.sum())
demo.value("tp", np.sum(frost & warned))
demo.value("fn", np.sum(frost & ~warned))
demo.value("fp", np.sum(~frost & warned))
demo.value("recall", recall)
demo.check("the count agrees with scikit-learn", np.isclose(recall, recall_score(frost, warned)))

# %% groups
# Split the frosts in two: those that continue a cold spell, and those that follow a day without
# frost. Recall can be computed for each group on its own.
freezing = test.features[:, 0] < 0
groups = {"continued": frost & freezing, "fresh": frost & ~freezing}
recalls = {name: warned[group].mean() for name, group in groups.items()}
for name, group in groups.items():
    print(f"{name:>9}: {warned[group].sum()} of {group.sum()} announced")
    demo.value(name, group.sum())
    demo.value(f"{name}_found", warned[group].sum())
    demo.value(f"{name}_recall", recalls[name])

demo.check("most continued frosts are announced", recalls["continued"] > 0.75)
demo.check("most fresh frosts are missed", recalls["fresh"] < 0.25)

points = np.column_stack([test.features[:, 0], test.next_tmin])
fig, ax = plt.subplots(figsize=(5.4, 3.5))
ax.axvline(-0.05, color="C6", linestyle="dotted", linewidth=1)  # records come in steps of 0.1 °C
ax.plot(*points[frost & warned].T, "o", color="C0", alpha=0.8, label="announced")
ax.plot(*points[frost & ~warned].T, "x", color="C1", markeredgewidth=1.5, label="missed")
ax.text(-0.4, 0.4, f"frost continues: recall {recalls['continued']:.2f}", ha="right")
ax.text(0.3, 0.4, f"fresh frost: recall {recalls['fresh']:.2f}")
ax.set(xlabel="today’s minimum (°C)", ylabel="tomorrow’s minimum (°C)", ylim=(None, 1.2))
ax.legend(loc="lower right", handlelength=1)
demo.figure("misses", fig)

# %% threshold
# Warn at lower probabilities, and count what the extra recall costs in false alarms.
low = 0.1
eager = probability > low
for threshold in [0.5, 0.3, low, 0]:
    alarm = probability > threshold
    print(
        f"above {threshold}: recall {alarm[frost].mean():.2f}, {alarm[~frost].sum()} false alarms"
    )

demo.value("low", low)
demo.value("eager_recall", eager[frost].mean())
demo.value("eager_fresh", eager[groups["fresh"]].sum())
demo.value("eager_fp", eager[~frost].sum())
demo.value("mild_days", np.sum(~frost))
demo.check("the low threshold finds most fresh frosts", eager[groups["fresh"]].mean() > 0.5)
demo.check("false alarms multiply", eager[~frost].sum() > 3 * warned[~frost].sum())
