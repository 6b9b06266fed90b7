all
exclude_rule 'MD041'
