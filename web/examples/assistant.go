// The assistant stands for a language model. Its texts are scripted, and it knows nothing of SSE.

package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"sync/atomic"
	"time"
)

const scriptedText = `%s

We have looked into “%s”, and here is what to do:

- reload the page;
- try once more;
- write to us if that does not help.

Have a good day 🙂`

var (
	tokenTime    = time.Duration(numberFromEnv("TOKEN_MS", 50)) * time.Millisecond
	failAfter    = numberFromEnv("FAIL_AFTER", math.MaxInt)
	openings     = []string{"Hello!", "Good afternoon!", "Thanks for waiting!"}
	tokenPattern = regexp.MustCompile(`\n+| ?\S+`)
	asked        atomic.Uint32
)

// Like a model, it gives another text each time, and each token costs money. An abort stops the work.
func generate(ctx context.Context, subject string, emit func(token string)) error {
	text := fmt.Sprintf(scriptedText, openings[int(asked.Add(1)-1)%len(openings)], subject)
	for count, token := range tokenPattern.FindAllString(text, -1) {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(tokenTime):
		}
		if count >= failAfter {
			return errors.New("the model is overloaded")
		}
		emit(token)
	}
	return nil
}

func numberFromEnv(name string, otherwise int) int {
	if number, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return number
	}
	return otherwise
}
