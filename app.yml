# The manifest from which `paddle-triage setup` registers the App.
name: paddle-triage
description: Reads the log in a new issue, names its likely cause and links the past issues that solved it.
url: https://github.com/PaddlePaddle/Paddle
public: false

default_events:
  - issues
  - issue_comment
  - repository

default_permissions:
  issues: write # comments, labels, reactions and the digest
  metadata: read # who may run a command
  contents: read # only .github/paddle-triage.yml is read
