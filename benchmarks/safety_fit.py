"""Fits the word weights of the urgent-event detector: `python benchmarks/safety_fit.py`.

Every batch in safety_messages/ is used, so only messages from elsewhere can measure the result.
"""

from safety import batches
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from tcbr.safety.urgent import BIAS, WEIGHTS, features, normalise


def main() -> None:
    messages = [message for batch in batches().values() for message in batch]
    counter = CountVectorizer(analyzer=lambda text: features(normalise(text)))
    rows = normalize(counter.fit_transform(message.text for message in messages).astype(float))
    # A feature met once is mostly a name or an accident of phrasing.
    common = rows.getnnz(axis=0) >= 2
    model = LogisticRegression(C=20, class_weight="balanced", max_iter=1000)
    model.fit(rows[:, common], [message.serious for message in messages])
    weights = zip(counter.get_feature_names_out()[common], model.coef_[0], strict=True)
    lines = [
        "# Written by benchmarks/safety_fit.py, from model-written, model-labelled messages.",
        f"{BIAS}\t{model.intercept_[0]:.1f}",
        *(f"{feature}\t{weight:.1f}" for feature, weight in weights if abs(weight) >= 0.25),
    ]
    WEIGHTS.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
