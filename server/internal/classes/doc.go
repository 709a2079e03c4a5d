// Package classes keeps classes: who has joined, their results, where they are now, and the teacher's board.
//
// The store has the truth. A replica that is asked about a class loads it, follows its changes through a watch, and
// forgets it when it has not been used for a while. Every write names the revision that it was based on, so that
// replicas never overwrite each other, and is acknowledged only once the store has it. Where learners are is not
// stored: replicas announce it to each other, and every learner repeats it within seconds.
//
// Nothing waits for the store or for a client while it holds Class.mu.
package classes
