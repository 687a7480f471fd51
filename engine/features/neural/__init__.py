"""The SigLIP 2 encoders on ONNX Runtime."""
