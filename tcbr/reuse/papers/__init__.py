"""The methods of the thesis, as published."""
