# This file makes the folder a kit. Each Markdown file beside it is one thing to
# print, and each file in data/ is a table. "kitpress build" makes the PDFs.

title: Lantern and Rope
credits: A small game of deep places
paper: a4                 # or letter
theme: fantasy            # or scifi, plain
language: en              # sets hyphenation and quotation marks

# Each number lives here once. Text uses it as {{ target }}.
values:
  target: 8
  pack_slots: 6
