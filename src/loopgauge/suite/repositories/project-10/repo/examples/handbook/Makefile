EXTENSIONS = -x extra -x admonition -x meta -x toc
SOURCES = $(filter-out README.md, $(wildcard *.md parts/*.md parts/*/*.md))

all: $(SOURCES:.md=.html)

%.html: %.md
	python -m markdown $(EXTENSIONS) -f $@ $<
