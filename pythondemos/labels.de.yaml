# The words in the German figures and tables. A language model translated them.

# accuracy
feature {}: Merkmal {}
class {}: Klasse {}
linear {}: linear {}
nonlinear $h$′: nichtlinear $h$′
margin {}: Marge {}
loss: Verlust
0/1 loss: 0/1-Verlust
hinge loss: Hinge-Verlust
logistic loss / {}: logistischer Verlust / {}

# confusion-matrix
no frost: kein Frost
frost: Frost
predicted: vorhergesagt
observed: beobachtet
TN: TN
FP: FP
FN: FN
TP: TP
logistic regression: logistische Regression
'baseline: never frost': 'Baseline: nie Frost'
predicted digit: vorhergesagte Ziffer
true digit: wahre Ziffer
never: nie
accuracy: Rate
same as today: wie heute
learned: gelernt
eager: eifrig
