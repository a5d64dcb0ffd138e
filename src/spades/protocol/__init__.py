"""What a page says and is shown, as plain functions of values. No I/O."""
