"""The F1 score of a search for handwritten eights, and the cell that it leaves out."""

# %% search
# Learn to find the eights among scikit-learn's handwritten digits. Strong regularization keeps the
# model hesitant, so that its precision and recall differ clearly.
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, f1_score, precision_recall_curve
from sklearn.model_selection import train_test_split

from headword import demo

images, digits = load_digits(return_X_y=True)
train, test, eight_train, eight = train_test_split(
    images / 16, digits == 8, test_size=0.5, stratify=digits, random_state=0
)
model = LogisticRegression(C=0.2, solver="newton-cholesky", tol=1e-10).fit(train, eight_train)
found = model.predict(test)

tn, fp, fn, tp = confusion_matrix(eight, found).ravel()
precision, recall = tp / (tp + fp), tp / (tp + fn)
f1 = 2 * precision * recall / (precision + recall)
print(f"precision {precision:.2f}, recall {recall:.2f}, F1 {f1:.2f}")

counts = {"images": eight.size, "eights": eight.sum(), "tp": tp, "fp": fp, "fn": fn, "tn": tn}
for name, number in (counts | {"precision": precision, "recall": recall, "f1": f1}).items():
    demo.value(name, number)
demo.check("the harmonic mean agrees with scikit-learn", np.isclose(f1, f1_score(eight, found)))
demo.check("so does the formula in counts", np.isclose(f1, 2 * tp / (2 * tp + fp + fn)))
demo.check("there is a single false alarm", fp == 1)
demo.check("recall is the weak side", recall < f1 < (precision + recall) / 2)

# %% everything
# Calling every image an eight has perfect recall. The ordinary mean rewards that; F1 does not.
blanket = f1_score(eight, np.ones_like(eight))
ordinary = (eight.mean() + 1) / 2
print(f"flagging everything: ordinary mean {ordinary:.2f}, F1 {blanket:.2f}")

demo.value("blanket", blanket)
demo.value("blanket_mean", ordinary)
demo.check("F1 follows from prevalence", np.isclose(blanket, 2 * eight.mean() / (1 + eight.mean())))
demo.check("it is less than half the ordinary mean", blanket < ordinary / 2)

# %% thresholds
# Every threshold on the predicted probability gives one pair of recall and precision. Draw their
# path over the lines of equal F1.
precisions, recalls, thresholds = precision_recall_curve(eight, model.predict_proba(test)[:, 1])
scores = 2 * precisions * recalls / (precisions + recalls)
best = scores.argmax()
print(f"the highest F1 is {scores[best]:.2f}, at threshold {thresholds[best]:.2f}")

demo.value("best", scores[best])
demo.value("best_threshold", thresholds[best])
demo.check(
    "a lower threshold does clearly better", thresholds[best] < 0.5 and scores[best] > f1 + 0.1
)

fig, ax = plt.subplots(figsize=(5.4, 3.9))
for level in [0.2, 0.4, 0.6, 0.8]:
    along = np.linspace(level / (2 - level), 1, 200)
    ax.plot(along, level * along / (2 * along - level), color="C6", linewidth=0.7, alpha=0.6)
    ax.text(1.025, level / (2 - level), f"$F_1$ = {level}", color="C6", va="center")
ax.plot(recalls, precisions, color="C0")
ax.plot(recall, precision, "o", color="C1", markersize=8)
ax.plot(recalls[best], precisions[best], "D", color="C2", markersize=7)
ax.text(recall, 1.04, "threshold 0.5", color="C1", ha="center")
ax.text(recalls[best] + 0.03, precisions[best] + 0.02, "highest $F_1$", color="C2")
ax.set(xlabel="recall", xlim=(0, 1.02), ylabel="precision", ylim=(0, 1.1))
demo.figure("contours", fig)

# %% negatives
# Add a pile of images that are rightly rejected. Then go back and swap the names of the classes.
padding = np.zeros(10_000, dtype=bool)
padded = f1_score(np.append(eight, padding), np.append(found, padding))
swapped = f1_score(~eight, ~found)
print(f"F1 {f1:.3f}; with more true negatives {padded:.3f}; with the classes swapped {swapped:.3f}")

demo.value("padding", padding.size)
demo.value("swapped", swapped)
demo.check("true negatives leave F1 unchanged", np.isclose(padded, f1))
demo.check("swapping the classes raises it", swapped > f1 + 0.2)

micro = f1_score(eight, found, average="micro")
demo.check("micro F1 over both classes is the accuracy", np.isclose(micro, np.mean(found == eight)))
