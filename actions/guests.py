"""What a guest is told when her message sounds like an emergency."""

from tcbr.reply import Message, Reply

# The site's own instruction is written for staff, and may name bells and numbers that a guest lacks.
EMERGENCY_LINE = (
    "If anyone is in danger now, get to safety and call the emergency services. "
    "I cannot call anyone, and no one is alerted from here."
)


def warn_first(reply: Reply) -> None:
    reply.messages.insert(0, Message(text=EMERGENCY_LINE, kind="urgent"))
