format: 1
title: A Dictionary of Machine Learning, Recomputed
description: The basic terms of machine learning and measurement, with every number and figure computed by code that you can read and run.
year: 2026
language: en
authors: [{organization: The headword project}]
license: CC BY 4.0
citation_prefix: headword
start: [data-point, dataset, hypothesis, classification, loss, empirical-risk-minimization,
  gradient-descent, overfitting, test-set, accuracy, confusion-matrix, imbalanced-data]
