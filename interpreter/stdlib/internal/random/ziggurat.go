package random

import "math"

// Marsaglia and Tsang's ziggurat covers a density with a stack of equal-area layers. A draw picks a layer and a
// position in it, which nearly always lies under the layer above and is accepted at once.
type layer struct {
	surelyUnder uint32
	scale       float32
	height      float32
}

// Uniform is what the slow paths draw on.
type Uniform interface{ Float64() float64 }

// stackLayers takes the tail's start, each layer's area and the number of positions in a layer.
func stackLayers(count int, tail, area, positions float64, density, inverse func(float64) float64) []layer {
	layers := make([]layer, count)
	base := area / density(tail)
	layers[0] = layer{uint32(tail / base * positions), float32(base / positions), 1}
	for i, width := count-1, tail; i > 0; i-- {
		above := 0.0
		if i > 1 {
			above = inverse(area/width + density(width))
		}
		layers[i] = layer{uint32(above / width * positions), float32(width / positions), float32(density(width))}
		width = above
	}
	return layers
}

func underCurve(layers []layer, index uint8, density float64, source Uniform) bool {
	bottom, top := layers[index].height, layers[index-1].height
	return bottom+float32(source.Float64())*(top-bottom) < float32(density)
}

const normalTail = 3.442619855899

func bell(x float64) float64 { return math.Exp(-0.5 * x * x) }

var normalLayers = stackLayers(128, normalTail, 9.91256303526217e-3, 1<<31, bell,
	func(y float64) float64 { return math.Sqrt(-2 * math.Log(y)) })

// TryNormal turns random bits into a standard normal value, unless it rejects them.
func TryNormal(position int32, index uint8, source Uniform) (x float64, accepted bool) {
	index %= 128
	x = float64(position) * float64(normalLayers[index].scale)
	if uint32(max(position, -position)) < normalLayers[index].surelyUnder {
		return x, true
	}
	if index > 0 {
		return x, underCurve(normalLayers, index, bell(x), source)
	}
	for {
		beyond := -math.Log(source.Float64()) * (1 / normalTail)
		if -2*math.Log(source.Float64()) >= beyond*beyond {
			return math.Copysign(normalTail+beyond, x), true
		}
	}
}

const exponentialTail = 7.69711747013104972

// The layers are stacked from the paper's value for the tail, whose last digits differ.
var exponentialLayers = stackLayers(256, 7.697117470131487, 3.949659822581572e-3, 1<<32,
	func(x float64) float64 { return math.Exp(-x) }, func(y float64) float64 { return -math.Log(y) })

// TryExponential turns random bits into an exponential value of mean 1, unless it rejects them.
func TryExponential(position uint32, index uint8, source Uniform) (x float64, accepted bool) {
	x = float64(position) * float64(exponentialLayers[index].scale)
	if position < exponentialLayers[index].surelyUnder {
		return x, true
	}
	if index > 0 {
		return x, underCurve(exponentialLayers, index, math.Exp(-x), source)
	}
	return exponentialTail - math.Log(source.Float64()), true
}
