"""How plain data crosses to the native half."""

import json

import numpy as np


def dumps(data: object) -> str:
    return json.dumps(data, default=_plain, allow_nan=False)


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"expected a number, a string or a list, not {type(value).__name__}")
