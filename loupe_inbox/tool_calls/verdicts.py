"""The result of `inbox_check`, in words for the agent whose call it was."""

from typing import Any

from loupe_inbox.protocol import edit_text


def explain(result: dict[str, Any], *, runs_edit: bool = False) -> str:
    note, item = result.get("note") or "", f"inbox item {result.get('number')}"
    match result["decision"]:
        case "steered" if runs_edit:
            return (
                f"The project's owner edited this call ({item}), so its result is that of the edit. Don't make your "
                "original call. Make the edited one yourself only if it was refused. The edit:\n\n"
                f"{edit_text.without_instruction(result['edited'], note)}"
            )
        case "allow":
            return note and f"The project's owner approved this call ({item}), with a note: {note}"
        case "steered":
            return f"The project's owner did not approve this call ({item}), and gave this instruction: {note}"
        case "deny":
            by_owner = f"The project's owner denied this call ({item})"
            by = by_owner if result.get("itemId") else "The inbox denied this call"
            return f"{by}. Don't try it another way. {note}".strip()
        case "expired":
            return f"This call is denied: {item} closed with no decision. {note}".strip()
        case "pending":
            return (
                f"This call is denied for now: nobody has decided on it yet. It stays open as {item} "
                f"({result['url']}). Make exactly the same call again to go on waiting, or do other work first."
            )
    return f"This call is denied: the inbox gave no decision that this version knows, but `{result['decision']}`."
