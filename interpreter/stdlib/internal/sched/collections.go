package sched

// ForcedCollections counts the calls of runtime.GC. Unlike the collector's own runs, they are the
// same in every replay.
var ForcedCollections uint32
