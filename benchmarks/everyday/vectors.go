// Small structs passed by value, and a tight floating-point loop: rays against spheres, and the Mandelbrot set.
package main

import (
	"fmt"
	"math"
)

type vector struct{ x, y, z float64 }

func (a vector) plus(b vector) vector   { return vector{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vector) minus(b vector) vector  { return vector{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vector) times(k float64) vector { return vector{a.x * k, a.y * k, a.z * k} }
func (a vector) dot(b vector) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vector) unit() vector           { return a.times(1 / math.Sqrt(a.dot(a))) }

type sphere struct {
	centre vector
	radius float64
}

func (s sphere) hit(from, direction vector) (float64, bool) {
	offset := s.centre.minus(from)
	along := offset.dot(direction)
	depth := along*along - offset.dot(offset) + s.radius*s.radius
	if depth < 0 {
		return 0, false
	}
	return along - math.Sqrt(depth), true
}

func escapes(x, y float64) bool {
	var re, im float64
	for i := 0; i < 100; i++ {
		re, im = re*re-im*im+x, 2*re*im+y
		if re*re+im*im > 4 {
			return true
		}
	}
	return false
}

func main() {
	var spheres []sphere
	for i := range 12 {
		spheres = append(spheres, sphere{vector{float64(i%4) - 1.5, float64(i/4) - 1, 6}, 0.45})
	}
	light, outside := 0.0, 0
	eye, sun := vector{}, vector{1, 2, -2}.unit()
	for row := range 700 {
		for column := range 700 {
			x, y := float64(column)/700-0.5, float64(row)/700-0.5
			direction := vector{x, y, 1}.unit()
			for _, s := range spheres {
				if distance, ok := s.hit(eye, direction); ok {
					light += eye.plus(direction.times(distance)).minus(s.centre).unit().dot(sun)
				}
			}
			if escapes(3*x-0.5, 3*y) {
				outside++
			}
		}
	}
	fmt.Printf("%.3f %d\n", light, outside)
}
