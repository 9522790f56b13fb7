# The window's words for Final Judgement.
