format: 1
title: A Dictionary of Machine Learning, Recomputed
description: The terms of machine learning, from the mean to the transformer, with every number and figure computed by code that you can read and run.
year: 2026
language: en
authors: [{organization: The headword project}]
license: CC BY 4.0
citation_prefix: headword
start:
  A first course: [machine-learning, data-point, dataset, hypothesis, loss, linear-regression,
    empirical-risk-minimization, gradient-descent, classification, logistic-regression, overfitting,
    regularization]
  Evaluation: [test-set, accuracy, baseline, confusion-matrix, imbalanced-data, precision, recall,
    roc-curve, cross-validation, confidence-interval, data-leakage]
  Deep learning and language models: [neural-network, backpropagation, stochastic-gradient-descent,
    softmax, cross-entropy, token, embedding, attention, transformer, large-language-model,
    pretraining, fine-tuning]
translations:
  de:
    title: Ein Wörterbuch des maschinellen Lernens, nachgerechnet
    description: Begriffe des maschinellen Lernens, von einem Sprachmodell aus dem Englischen übersetzt. Jede Zahl und jede Abbildung stammt aus Code, den Sie lesen und ausführen können.
    start:
      Bewertung: [accuracy, confusion-matrix]
