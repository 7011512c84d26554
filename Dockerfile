FROM python:3.11-slim
ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 CRAZY8_DATA_DIR=/data

WORKDIR /source
COPY requirements.txt ./
RUN pip install --no-deps -r requirements.txt
COPY . ./
# A new volume takes its owner from the folder that it covers.
RUN pip install --no-deps . \
    && useradd --uid 10001 --create-home crazy8 \
    && install -d -o crazy8 -g crazy8 /data /passwords

USER crazy8
WORKDIR /data
EXPOSE 8000
CMD ["crazy8", "serve", "--host", "0.0.0.0", "--port", "8000"]
