"""Learn from remarks.yml the weights with which a reply reads a review. It takes about a minute.

uv run python -m scripts.learn_remarks
"""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from tcbr.reuse.letters.remarks import WEIGHTS, vectors
from tcbr.text.bert import TONE_MODEL
from tcbr.text.encoder import ENCODER

# Each regression's C, and what its weights are then multiplied by. Tones have so many inputs that they need
# holding back hard, which leaves them too unsure.
SETTINGS = {"tones": (0.5, 1.5), "points": (30, 1.0)}
SHORT_WORDS = 8


def remarks() -> list[dict[str, str]]:
    filed = yaml.safe_load(Path(__file__).with_name("remarks.yml").read_bytes())
    return [
        {"text": text.strip().lower(), "tones": tone, "points": point}
        for point, its in filed.items()
        for tone, texts in its.items()
        for text in texts.split("|")
    ]


def digest() -> str:
    """It is kept with the weights, so that a test can tell when they are out of date."""
    return hashlib.sha256(
        repr((ENCODER.revision, TONE_MODEL.revision, SETTINGS, remarks())).encode()
    ).hexdigest()


def main() -> None:
    rows = remarks()
    read = [vectors(row["text"]) for row in rows]
    # A short remark shows its tone plainly, and a long one invites learning from its other words.
    weights = [3 if len(row["text"].split()) <= SHORT_WORDS else 1 for row in rows]
    learned: dict[str, Any] = {"digest": digest()}
    for name, (trust, sharpness) in SETTINGS.items():
        model = LogisticRegression(C=trust, class_weight="balanced", max_iter=1000)
        model.fit([each[name] for each in read], [row[name] for row in rows], weights)
        learned[name] = sharpness * np.vstack([model.coef_.T, model.intercept_]).astype(np.float32)
        learned[f"{name}_labels"] = model.classes_
    np.savez_compressed(WEIGHTS, **learned)


if __name__ == "__main__":
    main()
