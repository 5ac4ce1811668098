"""What pages are made of: templates, forms, the feed and the company's cards."""
