"""What an accuracy in per cent allows, and the two ways in which readings miss the truth."""

# %% tape
# A tape measure sold as 99.8% accurate may be off by the remaining 0.2% of the length.
import matplotlib.pyplot as plt
import numpy as np

from headword import demo

stated, length = 99.8, 2.0
tolerance = length * (100 - stated) / 100
low, high = length - tolerance, length + tolerance
print(f"a length of {length} m may read as anything from {low:.3f} m to {high:.3f} m")

demo.value("stated", stated)
demo.value("allowed", 100 - stated)
demo.value("length", length)
demo.value("tolerance_mm", 1000 * tolerance)
demo.value("low", low)
demo.value("high", high)
demo.check("the range is 1.996 m to 2.004 m", np.allclose([low, high], [1.996, 2.004]))

# %% targets
# Four simulated archers aim at the origin. Each shot is a fixed offset plus random scatter. All
# four share one random pattern, centred and scaled, so that only offset and scatter differ. The
# unit is the width of a ring, and the seed was picked to keep the shots apart.
pattern = np.random.default_rng(557).normal(size=(10, 2))
pattern -= pattern.mean(axis=0)
pattern /= np.sqrt(np.mean(np.sum(pattern**2, axis=1)))
offset, tight, wide = 2.0, 0.5, 1.4
archers = {
    "accurate": ("true and precise", 0, tight),
    "scattered": ("true, not precise", 0, wide),
    "shifted": ("precise, not true", offset, tight),
    "neither": ("neither", offset, wide),
}

shots = {}
fig, axes = plt.subplots(2, 2, figsize=(4.4, 4.6))
for ax, (name, (title, bias, scatter)) in zip(axes.flat, archers.items(), strict=True):
    shots[name] = bias * np.array([0.8, 0.6]) + scatter * pattern
    for radius in range(1, 5):
        ax.add_patch(plt.Circle((0, 0), radius, color="C0", alpha=0.09))
    ax.plot(0, 0, "+", color="C6", markersize=7)
    ax.plot(*shots[name].T, "o", color="C1", markersize=3.6)
    ax.set(title=title, xlim=(-4.2, 4.2), ylim=(-4.2, 4.2), aspect="equal")
    ax.axis("off")
demo.figure("targets", fig)

# %% split
# The mean squared distance from the centre is the squared offset plus the squared scatter.
rms = {name: np.sqrt(np.mean(np.sum(hits**2, axis=1))) for name, hits in shots.items()}
for name, (title, bias, scatter) in archers.items():
    print(f"{title:>17}: offset {bias:.1f}, scatter {scatter}, total error {rms[name]:.2f}")
    demo.value(f"{name}_rms", rms[name])
    demo.check(f"{title}: the squares add up", np.isclose(rms[name], np.hypot(bias, scatter)))

demo.value("offset", offset)
demo.value("tight", tight)
demo.value("wide", wide)
demo.check("here the tight group is worse than the loose one", rms["shifted"] > rms["scattered"])

# %% full-scale
# Some gauges state their error as a share of the top of the scale, whatever the reading.
top, share, pressure = 10, 0.01, 0.5
relative = share * top / pressure
print(f"{share:.0%} of {top} bar is {share * top} bar, or {relative:.0%} of {pressure} bar")

demo.value("top", top)
demo.value("share", share)
demo.value("gauge_error", share * top)
demo.value("pressure", pressure)
demo.value("relative", relative)
demo.check("low on the scale the relative error is many times larger", relative > 10 * share)
