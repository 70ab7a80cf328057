"""The shape of every view. The scripts' types and the protocol's reference come from these.

A docstring under a field is published in the reference. After a change here, run the
`generate_protocol` command.
"""
