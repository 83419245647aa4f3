"""The YAML file of Glosario, which has each term in many languages."""
