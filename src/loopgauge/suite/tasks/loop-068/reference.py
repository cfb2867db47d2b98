def quiz_average(scores):
    if INTENT["missed_quizzes"] == "skipped":
        counted = [score for score in scores if score is not None]
    else:
        counted = [score or 0 for score in scores]
    if counted:
        return sum(counted) / len(counted)
    if INTENT["no_quizzes"] == "rejected":
        raise ValueError("there are no scores to average")
    return 0.0 if INTENT["no_quizzes"] == "zero" else None
