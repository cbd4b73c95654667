// Package inspect shows a map from the inside. It exists in gomap only.
//
// Looking at a map does not change it: nothing is evacuated and no flag is set.
package inspect

// Stats is a map in figures.
type Stats struct {
	Len             int  // entries
	B               int  // how many bits of a hash choose the bucket
	Buckets         int  // 2^B, or 0 until the first bucket is allocated
	OverflowBuckets int  // chained to those buckets
	Growing         bool // some entries may still be in the old array
	SameSizeGrow    bool // this growth repacks the entries and does not double the array
	Evacuated       int  // old buckets that have moved so far, or 0 if the map is not growing
	BucketBytes     int  // the size of one bucket
	Bytes           int  // the header, every bucket, old or spare, and entries stored behind pointers
}

// Of returns the figures of m, which must be a map. It takes constant time.
func Of(m any) Stats

// Dump returns a drawing of the buckets of m, which must be a map.
func Dump(m any) string
