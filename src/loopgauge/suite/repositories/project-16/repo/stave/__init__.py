"""The office of a small music school: lessons, terms, invoices and wages."""
