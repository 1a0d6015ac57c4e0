# This file makes the folder a kit. Each Markdown file beside it is one thing to
# print, and each file in data/ is a table. "kitpress build" makes the PDFs.

title: Hedge Magic
credits: A duel of small spells for two players
paper: a4                 # or letter
theme: fantasy            # or scifi, plain

# Each number lives here once. Text uses it as {{ life }}.
values:
  life: 10
  hand_size: 4
