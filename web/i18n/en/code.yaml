code.tabs: Where the code runs
code.tab.browser: Browser
code.tab.node: Node
code.tab.go: Go
code.tab.nginx: nginx
code.whole: Whole file
code.download: Download the working example
code.files: Files of the example
code.about: This file is part of a small support desk that you can run and take apart.
title.client: Your code
section.write: Write the page
section.write.about: One script grows, fix by fix, into a page that you can ship.
