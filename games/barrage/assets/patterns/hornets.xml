<?xml version="1.0"?>
<!-- Hornets: stings that turn after you. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>6+8*$rank</times><action>
        <fire><direction type="sequence">360/(6+8*$rank)</direction><speed>1.6</speed><bullet label="dart-gold"><action>
          <changeSpeed><speed>0.3</speed><term>34</term></changeSpeed>
          <wait>40</wait>
          <changeDirection><direction type="aim">0</direction><term>8</term></changeDirection>
          <changeSpeed><speed>2.2</speed><term>36</term></changeSpeed>
        </action></bullet></fire>
      </action></repeat>
      <wait>76-26*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>50</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>6+12*$rank</times><action>
        <fire><direction type="sequence">360/(6+12*$rank)</direction><speed>0.9</speed><bullet label="pellet-green"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
