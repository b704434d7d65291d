"""The Streamlit entry."""

from fpviz.ui.navigation import main

main()
