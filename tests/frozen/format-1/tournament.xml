<?xml version="1.0" encoding="UTF-8"?>
<tournament format="1" name="Frozen" dice="referee">
  <module id="crossing" fingerprint="1-3861a66f47be73a598322267350e8134" variants="none"/>

  <referee url="http://127.0.0.1:8737" key="2aa4555bd81e6f8153c7c0e4aab0d9ef8eab09f4fbccf99ddfe321ba8e35484d"/>

  <director key="62020a9bcf8b2e697153c48bffd9185b0cc4bf06e53ee3f1b07e6e0033d567f0"/>

  <player name="Ann" key="e3231a18a8617a47c7a2e206cf4ae510c20242c8619f6618036a66e9c189f15a"/>
  <player name="Bob" key="be9d3c6aee481cec1c306f31787640d857c436cf89523b5b671b4ad1c8ac418e"/>
</tournament>
