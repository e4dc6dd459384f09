"""Imports NumPy on first use, so that the window can paint before it has loaded."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Ints = NDArray[np.signedinteger[Any]]
    Codes = NDArray[np.unsignedinteger[Any]]
    Costs = NDArray[np.complex128]
    Scores = NDArray[np.float32]
    Mask = NDArray[np.bool_]
    Facts = NDArray[np.void]
    Strings = NDArray[np.str_]
else:

    class _Later:
        def __getattr__(self, name: str) -> Any:
            import numpy

            setattr(self, name, value := getattr(numpy, name))
            return value

    np = _Later()
    NDArray = Ints = Codes = Costs = Scores = Mask = Facts = Strings = Any

__all__ = ["Codes", "Costs", "Facts", "Ints", "Mask", "NDArray", "Scores", "Strings", "np"]
