author.mistakes: "The lesson files have mistakes, so the site still shows their last good version:"
author.preview: "This is a preview, and saves no progress. Open a step:"
