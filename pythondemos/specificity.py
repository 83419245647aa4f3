"""The specificity of a simple test for breast cancer, and what a second test adds to it."""

# %% cutoff
# The Wisconsin breast cancer data describe the cell nuclei in samples from breast masses. Our test
# raises an alarm when their mean radius exceeds a round cut-off, chosen for illustration.
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.metrics import recall_score

from headword import demo

data = load_breast_cancer()
features = dict(zip(data.feature_names, data.data.T, strict=True))
malignant, benign = data.target == 0, data.target == 1
radius, cutoff = features["mean radius"], 13.5
large = radius > cutoff

specificity = np.mean(~large[benign])
print(f"{np.sum(~large[benign])} of {benign.sum()} benign samples are cleared: {specificity:.2f}")

demo.value("cutoff", cutoff)
demo.value("benign", benign.sum())
demo.value("tn", np.sum(~large[benign]))
demo.value("fp", np.sum(large[benign]))
demo.value("specificity", specificity)
demo.value("recall", large[malignant].mean())
demo.check(
    "specificity is the recall of the negative class",
    np.isclose(specificity, recall_score(malignant, large, pos_label=False)),
)

# %% picture
# One histogram for each class, the malignant one hanging downwards. Specificity uses the upper one.
edges = np.arange(6.5, 29, 0.5) + 1e-6  # a radius equal to the cut-off belongs to its left
centres = edges[:-1] + 0.25
up, down = (np.histogram(radius[group], edges)[0] for group in (benign, malignant))
cleared = centres < cutoff

fig, ax = plt.subplots()
ax.bar(centres[cleared], up[cleared], 0.44, color="C0")
ax.bar(centres[~cleared], up[~cleared], 0.44, color="C1")
ax.bar(centres, -down, 0.44, color="C6", alpha=0.35)
ax.axhline(0, color="C6", linewidth=0.7)
ax.axvline(cutoff, color="C6", linestyle="dashed", linewidth=1)
ax.text(6.3, 30, f"{up[cleared].sum()} benign,\ncleared", color="C0")
ax.text(15.5, 12, f"{up[~cleared].sum()} benign,\nfalse alarms", color="C1")
ax.text(21.5, -14, f"{down.sum()} malignant", color="C6")
ax.text(cutoff + 0.3, 42, "cut-off", color="C6")
ax.set(xlabel="mean radius of the nuclei", ylabel="samples", xlim=(5.8, 29))
ax.yaxis.set_major_formatter(lambda count, _: f"{abs(count):.0f}")
demo.figure("histogram", fig)

# %% confirm
# Keep an alarm only if a second feature is high as well. Each second test is set to raise false
# alarms as often as the first, so the two candidates are equally specific on their own.
independent = 1 - (1 - specificity) ** 2
both = {}
for name in ["perimeter", "texture"]:
    feature = features[f"mean {name}"]
    high = feature > np.quantile(feature[benign], specificity)
    both[name] = np.mean(~(large & high)[benign]), np.mean((large & high)[malignant])
    print(f"radius and {name}: specificity {both[name][0]:.3f}, recall {both[name][1]:.3f}")
    demo.value(f"{name}_specificity", both[name][0])
    demo.value(f"{name}_recall", both[name][1])
    demo.check(f"{name} alone is as specific", abs(np.mean(~high[benign]) - specificity) < 0.005)

demo.value("independent", independent)
demo.check("texture acts like an independent test", abs(both["texture"][0] - independent) < 0.02)
demo.check("it costs recall", both["texture"][1] < large[malignant].mean() - 0.1)
demo.check("perimeter adds little", both["perimeter"][0] < specificity + 0.03)

# %% panel
# The opposite rule: any one of many independent tests may raise the alarm. Simulate healthy people.
each, tests = 0.95, 20
alarms = np.random.default_rng(0).random((20_000, tests)) > each
panel = each**tests
print(f"all clear: {np.mean(~alarms.any(axis=1)):.3f} simulated, {panel:.3f} by the formula")

demo.value("each", each)
demo.value("tests", tests)
demo.value("panel", panel)
demo.check("the specificities multiply", abs(np.mean(~alarms.any(axis=1)) - panel) < 0.01)
demo.check("most healthy people get an alarm", panel < 0.5)
