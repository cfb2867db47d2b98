"""Where runs are kept."""

import re
import time
from pathlib import Path


def new_folder(name: str, root: Path = Path("runs")) -> Path:
    stem = re.sub(r"[^\w.]+", "-", name).strip("-.") + time.strftime("-%Y%m%d-%H%M%S")
    candidates = (root / (f"{stem}-{n}" if n > 1 else stem) for n in range(1, 10**6))
    return next(folder for folder in candidates if not folder.exists())
