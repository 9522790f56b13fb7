"""A bot for Final Judgement, which buys supporters whenever it can.

    python3 examples/bot.py waxseal host --game judgement --seats 2 --bots 1
"""

import json
import subprocess
import sys


def choose(options):
    """The index of the option that buys the most, or else the built-in bot's choice."""
    buys = [option.get("coin", {}).get("buy", 0) if isinstance(option, dict) else 0 for option in options]
    return buys.index(max(buys)) if max(buys) > 0 else "auto"


command = sys.argv[1:] + ["--player", "stdio"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as waxseal:
    for line in waxseal.stdout:
        event = json.loads(line)
        if event["event"] == "choose":
            print(choose(event["options"]), file=waxseal.stdin, flush=True)
        elif event["event"] in ("error", "finished"):
            print(line, end="")
sys.exit(waxseal.returncode)
